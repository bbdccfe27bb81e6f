import openpyxl

from rasa_erc.corpora.files import read_dialogues


def read(folder, text, *, name="chat.txt", encoding="utf-8"):
    path = folder / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
    return list(read_dialogues(path))


def save_workbook(path, **sheets):
    workbook = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(path)
    return path


def said(dialogues):
    return [[(turn.speaker, turn.text) for turn in dialogue.turns] for dialogue in dialogues]
