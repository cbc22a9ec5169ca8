package tidemark.host.teavm.regex;

import java.util.function.IntPredicate;

/** Reads what stands for one character: itself, an escape, or a class in brackets. */
final class LetterReader {
    static final String DIGITS = "0123456789";
    static final String NAME = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" + DIGITS;
    private static final String HEX = DIGITS + "abcdefABCDEF";
    private static final String CLASSES = "dDwWsShHvVpP";

    private final Cursor cursor;
    private final boolean ignoresCase;

    LetterReader(Cursor cursor, boolean ignoresCase) {
        this.cursor = cursor;
        this.ignoresCase = ignoresCase;
    }

    IntPredicate read(boolean isInBrackets) {
        if (cursor.takes("[")) {
            boolean isNegated = cursor.takes("^");
            IntPredicate letters = intersection();
            cursor.next();
            return isNegated ? letters.negate() : letters;
        }
        boolean isEscaped = cursor.takes("\\");
        if (isEscaped && cursor.seesOneOf(CLASSES)) {
            return namedClass();
        }
        int first = isEscaped ? escaped() : cursor.next();
        int last = first;
        if (isInBrackets && !cursor.sees("-]") && !cursor.sees("-[") && cursor.takes("-")) {
            last = cursor.takes("\\") ? escaped() : cursor.next();
            if (last < first) {
                throw cursor.mistake("Illegal character range");
            }
        }
        return Letters.between(first, last, ignoresCase);
    }

    /** Up to the closing bracket. One that comes first is a character like any other. */
    private IntPredicate intersection() {
        IntPredicate letters = letter -> false;
        do {
            if (cursor.peek() == Cursor.END) {
                throw cursor.mistake("Unclosed character class");
            }
            if (cursor.takes("&&")) {
                return letters.and(intersection());
            }
            letters = letters.or(read(true));
        } while (!cursor.sees("]"));
        return letters;
    }

    private IntPredicate namedClass() {
        int kind = cursor.next();
        String name = String.valueOf(Character.toLowerCase((char) kind));
        if (name.equals("p")) {
            boolean hasBraces = cursor.takes("{");
            name = cursor.run(NAME + "_=", hasBraces ? Node.ANY_NUMBER : 1);
            if (hasBraces) {
                cursor.expect('}', "Unclosed character family");
            }
        }
        IntPredicate named = Letters.named(name);
        if (named == null) {
            throw cursor.unsupported();
        }
        IntPredicate letters = ignoresCase ? Letters.inEitherCase(named) : named;
        return Character.isUpperCase(kind) ? letters.negate() : letters;
    }

    /** After its backslash. */
    private int escaped() {
        int letter = cursor.next();
        return switch (letter) {
            case 't' -> '\t';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 'f' -> '\f';
            case 'a' -> 0x07;
            case 'e' -> 0x1b;
            case 'c' -> cursor.next() ^ 0x40;
            case 'u' -> hex(4, 4);
            case 'x' -> cursor.takes("{") ? hexInBraces() : hex(2, 2);
            case '0', 'G', 'N', 'X', Cursor.END -> throw cursor.unsupported();
            default -> {
                if (NAME.indexOf(letter) >= 0) {
                    throw cursor.mistake("Illegal/unsupported escape sequence");
                }
                yield letter;
            }
        };
    }

    private int hexInBraces() {
        int letter = hex(1, 6);
        cursor.expect('}', "Unclosed hexadecimal escape sequence");
        return letter;
    }

    private int hex(int least, int most) {
        String digits = cursor.run(HEX, most);
        if (digits.length() < least) {
            cursor.next();
            throw cursor.mistake("Illegal hexadecimal escape sequence");
        }
        return Integer.parseInt(digits, 16);
    }
}
