package tidemark.host.teavm.regex;

import java.util.regex.PatternSyntaxException;

/** The text of a pattern, and how far it has been read. Mistakes get the JVM's words and places. */
final class Cursor {
    static final int END = -1;

    private final String text;
    private int at;

    Cursor(String pattern) {
        text = withoutQuotations(pattern);
    }

    /** {@code \Qa.\E} is {@code \x{61}\x{2e}}. */
    private static String withoutQuotations(String pattern) {
        var plain = new StringBuilder();
        int at = 0;
        while (at < pattern.length()) {
            int end = Math.min(pattern.length(), at + (pattern.charAt(at) == '\\' ? 2 : 1));
            if (pattern.startsWith("\\Q", at)) {
                int close = (pattern + "\\E").indexOf("\\E", end);
                pattern.substring(end, close)
                        .codePoints()
                        .forEach(letter -> plain.append("\\x{")
                                .append(Integer.toHexString(letter))
                                .append('}'));
                end = close + 2;
            } else {
                plain.append(pattern, at, end);
            }
            at = end;
        }
        return plain.toString();
    }

    int peek() {
        return at < text.length() ? text.codePointAt(at) : END;
    }

    int next() {
        int letter = peek();
        at += Character.charCount(letter);
        return letter;
    }

    boolean sees(String start) {
        return text.startsWith(start, at);
    }

    boolean seesOneOf(String letters) {
        return peek() != END && letters.indexOf(peek()) >= 0;
    }

    boolean takes(String start) {
        boolean isThere = sees(start);
        at += isThere ? start.length() : 0;
        return isThere;
    }

    /** Up to so many of these letters. */
    String run(String letters, int most) {
        int start = at;
        while (at - start < most && seesOneOf(letters)) {
            at++;
        }
        return text.substring(start, at);
    }

    void expect(char letter, String otherwise) {
        if (next() != letter) {
            throw mistake(otherwise);
        }
    }

    /** In the character that was read last. */
    PatternSyntaxException mistake(String description) {
        return new PatternSyntaxException(description, text, at - 1);
    }

    /** The JVM may well take it. */
    PatternSyntaxException unsupported() {
        return mistake("Not supported in a browser");
    }
}
