from infra.app.hosting import VIEWS
from infra.log.index import Index

VIEW_TABLES = [table.name for view in (Index, *VIEWS) for table in view.tables]
