// The replies that come before a better or a worse mood.
{
  const { compared, better, worse } = report.replies;
  const position = (share) => `${share * 100}%`;

  /** An arrow from before to after, on a scale of negativity, with a tick at the usual. */
  function arrow({ before, after, usual }) {
    const direction = after < before ? "down" : "up";
    return element(
      "span",
      "scale",
      styled(element("i", `shift ${direction}`), {
        left: position(Math.min(before, after)),
        width: position(Math.abs(after - before)),
      }),
      styled(element("i", "usual"), { left: position(usual) }),
    );
  }

  function verdict({ verdict, after, usual }) {
    if (verdict !== "clear")
      return badge("", verdict === "few" ? "too few uses to tell" : "not clearly different from usual");
    const points = Math.abs(Math.round(after * 100) - Math.round(usual * 100));
    return badge(after < usual ? "eased" : "high", `${points} points ${after < usual ? "better" : "worse"} than usual`);
  }

  function entry(reply) {
    const message = reply.example.messages[focusOf(reply.example)];
    const open = () => {
      press(byId("cases").children, null);
      byId("conversation").hidden = false;
      showConversation(reply.example);
      byId("attention").scrollIntoView();
    };
    return button(
      "answer",
      open,
      element("span", "clamped", said(message)),
      element(
        "span",
        "top",
        element(
          "span",
          "muted",
          joined(
            message.text !== null && message.response,
            severalAssistants && assistantName(reply.assistant),
            count(reply.uses, "use"),
          ),
        ),
        verdict(reply),
      ),
      element(
        "span",
        "top",
        arrow(reply),
        element(
          "span",
          "change",
          `${percent(reply.before)} → ${percent(reply.after)}`,
          element("span", "muted", ` usually ${percent(reply.usual)}`),
        ),
      ),
    );
  }

  fill(
    byId("replies-note"),
    compared
      ? "The arrow runs from the negativity of the user's message before the reply to that of the next one. " +
          "The tick is what usually follows when people feel that way. A reply that comes before a change need not be its cause: " +
          "choose one to read a typical case."
      : "No reply with a name or a text came between two of a user's messages. " +
          "In a file whose speakers have names, say who replies with --bot.",
  );
  byId("replies").querySelector(".sides").hidden = !compared;
  for (const [id, replies] of Object.entries({ better, worse })) {
    byId(id).append(...(replies.length ? replies.map(entry) : [element("p", "muted", "No reply stands out.")]));
  }
}
