"""Small spreadsheets in each format, made from rows."""

import csv
import datetime
import io
import zipfile

import openpyxl

ROWS = [["Numéro", "Aire", "Périmètre", "Figure"], [3, 4.5, "6 + racine(2)", ".../###\n#.."], ["é", 1, 4, "#"]]
CARDS = [
    {"id": "3", "area": "4.5", "perimeter": "6 + racine(2)", "figure": "...\n###\n#.."},
    {"id": "é", "area": "1", "perimeter": "4", "figure": "#"},
]


def as_csv(rows, separator=";", encoding="utf-8"):
    output = io.StringIO()
    csv.writer(output, delimiter=separator).writerows(rows)
    return output.getvalue().encode(encoding)


def saved(book):
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    return book


def as_xlsx(*sheets):
    return saved(workbook(*sheets))


def zipped(members):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return output.getvalue()


def ods_cell(value):
    if isinstance(value, str):
        lines = "".join(f"<text:p>{line}</text:p>" for line in value.split("\n"))
        return f'<table:table-cell office:value-type="string">{lines}</table:table-cell>'
    if isinstance(value, datetime.date):
        return f'<table:table-cell office:value-type="date" office:date-value="{value}"/>'
    if value is None:
        return "<table:table-cell/>"
    return f'<table:table-cell office:value-type="float" office:value="{value}"/>'


def as_ods(rows, last_row="<table:table-cell/>"):
    """As LibreOffice saves it, with empty cells repeated to the edges of the sheet."""
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = "".join(f"<table:table-row>{''.join(map(ods_cell, row))}{padding}</table:table-row>" for row in rows)
    body += f'<table:table-row table:number-rows-repeated="1048000">{last_row}</table:table-row>'
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Cartes">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})
