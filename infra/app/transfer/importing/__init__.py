"""The steps of an import, behind `infra/app/transfer/imports.py`."""
