"""What magic-wormhole's libraries look for on the disk, which PyInstaller cannot know."""

from PyInstaller.utils.hooks import collect_data_files

# Autobahn reads its C sources as it is imported. Twisted finds wss:// by listing its plugins.
datas = collect_data_files("autobahn.nvx")
hiddenimports = ["twisted.plugins.twisted_core"]
module_collection_mode = {"twisted.plugins": "py"}
