"""PyInstaller's own hook would bundle Babel's 30 MB of data, for a thousand locales."""

from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

_CATALOGUES = (Path(__file__).resolve().parents[3] / "assets" / "languages").glob("*.po")
_LANGUAGES = {
    "root",
    "en",
    *(file.stem.replace("@", "_").partition("_")[0] for file in _CATALOGUES),
}
_FILES = [f"locale-data/{language}{end}.dat" for language in _LANGUAGES for end in ("", "_*")]

datas = collect_data_files("babel", includes=["global.dat", *_FILES])
hiddenimports = ["babel.dates", "babel.localedata", "babel.numbers", "babel.plural"]  # Unpickled.
