"""Results on disk, as Parquet files that say which experiment they came from."""
