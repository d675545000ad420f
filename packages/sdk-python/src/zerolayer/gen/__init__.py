# Generated from proto/ by `npm run generate`. Do not edit.
"""What the schema says, as Python."""
