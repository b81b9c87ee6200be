"""`cardgen calibrate`: write the sheet from which `--offset` is read."""

from pathlib import Path
from typing import Any

from cardgen import api
from cardgen.cli.commands import subcommand
from cardgen.cli.console import Console
from cardgen.cli.outputs import DEFAULT_FOLDER, file_option, pdf_path
from cardgen.cli.printing import print_options
from cardgen.files import write_file
from cardgen.words import Catalog

T = Catalog(__file__, "subcommands")
DEFAULT_FILE = f"{DEFAULT_FOLDER}/calibration.pdf"


@subcommand(T("about-calibrate"), file_option(T("sheet-option"), DEFAULT_FILE), *print_options("paper", "flip"))
def command(console: Console, output: str = DEFAULT_FILE, **options: Any) -> None:
    target = Path(output)
    path = target / Path(DEFAULT_FILE).name if target.is_dir() or not target.suffix else pdf_path(output)
    write_file(path, api.calibrate(lang=console.requested_lang, **options), replace=True)
    console.say(T("wrote-calibration", path=path))
