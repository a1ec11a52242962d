"""The machinery that lets the rules be plain, typed Python and still compile. It knows no rule."""
