"""The parts of check_certificate.py."""
