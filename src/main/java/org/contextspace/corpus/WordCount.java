package org.contextspace.corpus;

/** A word with its frequency in the corpus. */
public record WordCount(String word, long count) {}
