"""A contract for import-linter: a package is entered only through its `__init__`."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output


class EnteredThroughInit(Contract):
    """Another package may name a module only if the `__init__` beside it offers it as a whole."""

    def check(self, graph: ImportGraph, verbose: bool, **_: object) -> ContractCheck:
        faults = []
        for module in graph.modules:
            package = module.rpartition(".")[0]
            if "." not in package or graph.find_children(module):
                continue
            is_offered = graph.direct_import_exists(importer=package, imported=module)
            for importer in graph.find_modules_that_directly_import(module):
                if importer.split(".")[:2] != module.split(".")[:2]:
                    faults += [
                        f"{importer}:{line['line_number']}: {line['line_contents']}"
                        for line in graph.get_import_details(importer=importer, imported=module)
                        if not is_offered or f"from {package} import" not in line["line_contents"]
                    ]
        return ContractCheck(kept=not faults, metadata={"faults": sorted(faults)})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault, bold=False)
