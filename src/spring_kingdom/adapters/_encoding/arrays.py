"""NumPy arrays as arguments of compiled code, which sees each as one long row."""

from typing import Annotated

from spring_kingdom._native import Byte, Row

# No bounds check knows where such a row ends. The caller vouches for an array's type and size,
# and that it is contiguous.
ANY_LENGTH = 1 << 40

Bytes = Annotated[Row[Byte], ANY_LENGTH]
Words = Annotated[Row[int], ANY_LENGTH]
