"""All that the page asks for, with no transport or storage."""
