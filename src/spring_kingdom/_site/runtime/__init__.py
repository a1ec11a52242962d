"""What a browser needs to run our Python: Pyodide, our package, and its compiled library.

`pyodide` fetches it, `packing` chooses what goes with it, and `python.js` starts it in a worker.
"""

from spring_kingdom._site.runtime.failure import BuildFailure
from spring_kingdom._site.runtime.packing import write_runtime
