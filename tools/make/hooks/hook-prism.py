"""Prism adds the folder of its compiled parts to its own path as it runs, unseen by PyInstaller."""

from PyInstaller.utils.hooks import collect_dynamic_libs

binaries = collect_dynamic_libs("prism", search_patterns=["*.so", "*.pyd", "*.dll", "*.dylib"])
hiddenimports = ["_cffi_backend"]
