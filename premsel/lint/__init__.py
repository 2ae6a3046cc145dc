"""What the maintainer of a library should tidy."""
