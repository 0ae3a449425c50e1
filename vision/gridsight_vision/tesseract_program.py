"""Finds the Tesseract program, whose Windows installer does not put it on the PATH."""

import os
import shutil
from pathlib import Path
from types import ModuleType

_WINDOWS_FOLDERS = {
    "ProgramFiles": ("Tesseract-OCR",),
    "ProgramFiles(x86)": ("Tesseract-OCR",),
    "LOCALAPPDATA": ("Programs/Tesseract-OCR", "Tesseract-OCR"),
}
"""Under the folder that each variable names: the first two for all users, and the last for one."""


def find_tesseract() -> str | None:
    installed = (
        Path(os.environ[variable], folder, "tesseract.exe")
        for variable, folders in _WINDOWS_FOLDERS.items()
        if os.environ.get(variable)
        for folder in folders
    )
    return shutil.which("tesseract") or next((str(path) for path in installed if path.is_file()), None)


def tesseract_library() -> ModuleType:
    """pytesseract, told where the program is, unless the host program has told it already."""
    import pytesseract

    os.environ.setdefault("OMP_THREAD_LIMIT", "1")  # its threads only slow down pages as small as ours
    if pytesseract.pytesseract.tesseract_cmd == "tesseract" and not shutil.which("tesseract"):
        pytesseract.pytesseract.tesseract_cmd = find_tesseract() or "tesseract"
    library: ModuleType = pytesseract
    return library
