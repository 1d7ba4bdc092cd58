"""The toolkit: drawing, text, layout and controls. It knows no feature."""
