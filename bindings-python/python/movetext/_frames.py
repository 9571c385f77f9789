"""A scan as a pandas DataFrame with Arrow's types."""

import pandas as pd
import pyarrow as pa
from dask.dataframe.extensions import make_array_nonempty

from ._native import PgnScan


class _ListDtype(pd.ArrowDtype):  # type: ignore[misc]
    """Parquet stores `str(dtype)`, and pandas cannot read back what a list's would say."""

    def __str__(self) -> str:
        return "object"

    def __hash__(self) -> int:
        return hash(pd.ArrowDtype(self.pyarrow_dtype))

    def construct_array_type(self) -> type:
        return _ListArray


class _ListArray(pd.arrays.ArrowExtensionArray):  # type: ignore[misc]
    @property
    def dtype(self) -> pd.ArrowDtype:
        return _dtype(super().dtype.pyarrow_dtype)


# Dask finds its sample values by the exact class of a dtype.
make_array_nonempty.register(_ListDtype, make_array_nonempty.dispatch(pd.ArrowDtype))


def _dtype(arrow: pa.DataType) -> pd.ArrowDtype:
    return _ListDtype(arrow) if pa.types.is_nested(arrow) else pd.ArrowDtype(arrow)


def to_frame(scan: PgnScan) -> pd.DataFrame:
    # With NumPy's types a partition's dtypes would depend on whether it has a null.
    return pa.RecordBatchReader.from_stream(scan).read_all().to_pandas(types_mapper=_dtype)
