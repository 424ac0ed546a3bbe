// Compiles a folder of Python with Pyodide's own: node compile.js PYODIDE FOLDER

import { pathToFileURL } from "node:url";

const [pyodide, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
const python = await loadPyodide();
python.mountNodeFS("/sources", folder);
python.runPython(`
from pathlib import Path
from py_compile import PycInvalidationMode, compile

for file in sorted(Path("/sources").rglob("*.py")):
    name = str(file.relative_to("/sources"))
    # Docstrings are dead weight, but Pyodide reads its own, and the game keeps its assertions.
    optimize = 0 if "pyodide/" in name or "zhopa/" in name else 2
    compile(file, f"{file}c", name, True, optimize, PycInvalidationMode.UNCHECKED_HASH)
    file.unlink()
`);
