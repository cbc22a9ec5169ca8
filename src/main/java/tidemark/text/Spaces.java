package tidemark.text;

import java.text.Normalizer;

/** White space and look-alike characters, as they come with text copied from a web page or a Windows file. */
public final class Spaces {
    private Spaces() {}

    public static String strip(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isSpace(text.charAt(from))) {
            from++;
        }
        while (to > from && isSpace(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    /** A number or a time in ASCII, from the full-width digits of an input method or the minus sign of a web page. */
    public static String plain(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) >= 0x80) {
                return nfkc(text).replace('\u2212', '-');
            }
        }
        return text;
    }

    private static String nfkc(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC);
    }

    /** A decoder leaves U+FFFD for bytes that it cannot read, and UTF-16 read as UTF-8 is full of NULs. */
    public static boolean isGarbled(String text) {
        return text.indexOf('\ufffd') >= 0 || text.indexOf('\0') >= 0;
    }

    public static boolean isSpace(char c) {
        if (c > ' ' && c < '\u0080') {
            return false;
        }
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u200b' || c == '\ufeff';
    }

    /** Where the first word ends. */
    public static int endOfWord(String text) {
        int at = 0;
        while (at < text.length() && !isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }
}
