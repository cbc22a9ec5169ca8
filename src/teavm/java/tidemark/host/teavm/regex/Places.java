package tidemark.host.teavm.regex;

/** What {@code ^}, {@code $} and {@code \b} ask of a place in a text. */
final class Places {
    private Places() {}

    static boolean isLineStart(Search search) {
        if (search.at == search.to) {
            return false;
        }
        return search.at == search.from
                || (Letters.isLineBreak(search.text.charAt(search.at - 1)) && !splitsCrLf(search));
    }

    static boolean isLineEnd(Search search) {
        return search.at == search.to || (Letters.isLineBreak(search.text.charAt(search.at)) && !splitsCrLf(search));
    }

    /** At the end, or before a line break that is at the end. */
    static boolean isLastLineEnd(Search search) {
        int left = search.to - search.at;
        boolean isBeforeCrLf =
                left == 2 && search.text.charAt(search.at) == '\r' && search.text.charAt(search.at + 1) == '\n';
        return (left <= 1 || isBeforeCrLf) && isLineEnd(search);
    }

    private static boolean splitsCrLf(Search search) {
        return search.at > 0 && search.text.charAt(search.at - 1) == '\r' && search.text.charAt(search.at) == '\n';
    }

    static boolean isWordEdge(Search search) {
        boolean endsWord = search.at > search.from && isInWord(Character.codePointBefore(search.text, search.at));
        boolean startsWord = search.at < search.to && isInWord(Character.codePointAt(search.text, search.at));
        return endsWord != startsWord;
    }

    private static boolean isInWord(int letter) {
        return letter == '_' || (Character.isLetterOrDigit(letter) && (letter < 0x80 || hasWordsBeyondAscii()));
    }

    /** It is so up to Java 18. The build puts in what its own JDK does. */
    private static native boolean hasWordsBeyondAscii();
}
