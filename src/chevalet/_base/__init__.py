"""What any program needs: errors, checks, translation, text, tables, files, JSON and bits."""
