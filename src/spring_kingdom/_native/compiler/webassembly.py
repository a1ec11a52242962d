"""Numba's output as one WebAssembly library, which Pyodide can load.

usage: python -m spring_kingdom._native.compiler.webassembly OUT MODULE...
"""

import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from llvmlite import binding as llvm

from spring_kingdom._native.browser import name_of
from spring_kingdom._native.compiler import dispatcher_of
from spring_kingdom._native.functions import Entry, entries

_TRIPLE = "wasm32-unknown-emscripten"
# Not relaxed SIMD, whose results depend on the processor.
_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"
_LINKER = sys.executable, "-m", "ziglang", "wasm-ld"
_SIDE_MODULE = "-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic"


def write_library(path: Path, modules: list[str]) -> None:
    for module in modules:
        import_module(module)
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    library, *others = [
        _retargeted(each, machine) for each in entries if each.source.__module__ in modules
    ]
    for other in others:
        library.link_in(other)
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(library, passes)
    code = path.with_suffix(".o")
    code.write_bytes(machine.emit_object(library))
    subprocess.run([*_LINKER, *_SIDE_MODULE, code, "-o", path], check=True)


def _retargeted(entry: Entry, machine: Any) -> Any:
    entry.load()
    (compiled,) = dispatcher_of(entry).overloads.values()
    lines = compiled.library.get_llvm_str().splitlines()
    module = llvm.parse_assembly("\n".join(x for x in lines if not x.startswith("target ")))
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for symbol in (*module.functions, *module.global_variables):
        if symbol.name == compiled.fndesc.mangled_name:
            symbol.name, symbol.linkage = name_of(entry.source), "external"
        elif not symbol.is_declaration:
            symbol.linkage = "internal"  # so that the wrappers for CPython fall away
    return module


if __name__ == "__main__":
    write_library(Path(sys.argv[1]), sys.argv[2:])
