"""Use cases, named for what people do. They are async, and own every hop to a thread."""
