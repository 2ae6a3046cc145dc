"""Alembic revisions of the knowledge base. They import nothing from the project."""
