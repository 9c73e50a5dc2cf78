"""The built-in models, one module a family. `@model` registers each under its name."""
