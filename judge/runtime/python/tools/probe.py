"""Describes the interpreter. It runs as a script, under any Python 3, so that an old one can be told so."""

import importlib.util
import json
import os
import site
import sys
import sysconfig


def main() -> None:
    library = [sysconfig.get_path("stdlib")] + [folder for folder in sys.path if folder.endswith("lib-dynload")]
    packages = [site.getusersitepackages(), *site.getsitepackages()]
    found = {
        "executable": os.path.realpath(sys.executable),
        "version": list(sys.version_info[:3]),
        "build": sys.version,
        "shared_libraries": os.path.join(sys.base_prefix, "lib"),
        "library": library,
        "packages": [folder for folder in packages if folder in sys.path and os.path.isdir(folder)],
        "has_sortedcontainers": importlib.util.find_spec("sortedcontainers") is not None,
    }
    with open("answer.json", "w", encoding="utf-8") as file:
        json.dump(found, file)


if __name__ == "__main__":
    main()
