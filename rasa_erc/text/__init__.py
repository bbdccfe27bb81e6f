"""Text in any language: Unicode, emoji, and files as people save them."""
