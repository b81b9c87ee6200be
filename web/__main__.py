"""python -m web: writes dist/cardgen.html and dist/web/."""

import sys

from web import documents, fetch, libraries, licences, packs
from web.tools import ROOT, BuildError, empty, write_files

DIST = ROOT / "dist"


def build() -> None:
    fetch.node_packages()
    wheels = fetch.wheels()
    libraries.unpack(wheels)
    libraries.unpack_standard_library()
    own = packs.own_files()
    answers = packs.rehearse(own)
    given = documents.Ingredients(packs.FRONT_END, packs.make(own), answers, licences.text(wheels))
    single, site = documents.single_file(given), documents.site(given)
    empty(DIST / "web")
    write_files(DIST / "web", site)
    write_files(DIST, {"cardgen.html": single})
    print(f"dist/cardgen.html: {len(single) / 1e6:.1f} MB. dist/web/: {sum(map(len, site.values())) / 1e6:.1f} MB.")


if __name__ == "__main__":
    try:
        build()
    except BuildError as error:
        sys.exit(str(error))
