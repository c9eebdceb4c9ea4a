"""The steps of an import, behind `infra/app/imports.py`."""
