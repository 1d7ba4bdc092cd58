"""What every stored file needs: paths, safe writing, versions and TOML."""
