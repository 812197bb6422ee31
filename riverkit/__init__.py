"""riverkit"""
