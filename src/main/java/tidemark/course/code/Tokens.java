package tidemark.course.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tidemark.text.Message;
import tidemark.text.Refusal;
import tidemark.text.Text;

/** Code as a reader goes through it, and the foremost flaw that the reader has met. */
final class Tokens {
    /** A number takes along whatever sticks to it, so that {@code 2s} is no 2. */
    private static final Pattern TOKEN =
            Pattern.compile("\\d[\\w.]*|[\\w$]+|'[^']*'|\"[^\"]*\"|`[^`]*`|->|[^ \\t\\r\\n]");

    private static final int LONGEST_QUOTE = 40;

    private record Token(String text, int start) {}

    private final String code;
    private final boolean ignoresCase;
    private final List<Token> tokens = new ArrayList<>();
    private int at;
    private @Nullable Flaw flaw;

    private Tokens(String code, boolean ignoresCase) {
        this.code = code;
        this.ignoresCase = ignoresCase;
        for (Matcher token = TOKEN.matcher(code); token.find(); ) {
            tokens.add(new Token(token.group(), token.start()));
        }
    }

    static Tokens ofJava(String code) {
        return new Tokens(code, false);
    }

    static Tokens ofSql(String code) {
        return new Tokens(code, true);
    }

    /** The next token, or nothing at the end. */
    String peek() {
        return peek(0);
    }

    /** The token that comes after so many others. */
    String peek(int ahead) {
        return at + ahead < tokens.size() ? tokens.get(at + ahead).text() : "";
    }

    String next() {
        if (isAtEnd()) {
            throw notUnderstood();
        }
        return tokens.get(at++).text();
    }

    /** The next token, which must be of this form. */
    String next(Pattern form) {
        if (!form.matcher(peek()).matches()) {
            throw notUnderstood();
        }
        return next();
    }

    /** Whether these tokens come next. They are given with a space between them. */
    boolean sees(String words) {
        String[] wanted = words.split(" ", -1);
        for (int ahead = 0; ahead < wanted.length; ahead++) {
            if (!(ignoresCase ? wanted[ahead].equalsIgnoreCase(peek(ahead)) : wanted[ahead].equals(peek(ahead)))) {
                return false;
            }
        }
        return true;
    }

    /** Passes over all of these tokens if they come next, or else over none. */
    boolean take(String words) {
        boolean isThere = sees(words);
        if (isThere) {
            at += words.split(" ", -1).length;
        }
        return isThere;
    }

    void expect(String words) {
        for (String word : words.split(" ", -1)) {
            if (!take(word)) {
                throw notUnderstood();
            }
        }
    }

    boolean isAtEnd() {
        return at == tokens.size();
    }

    /** The code may end as a statement does, or as an item of a list. */
    void expectEnd() {
        if (!take(";")) {
            take(",");
        }
        if (!isAtEnd()) {
            throw notUnderstood();
        }
    }

    /** Reading goes on after a flaw, since only code that is understood whole is marked. */
    void note(Flaw found) {
        if (flaw == null || found.compareTo(flaw) < 0) {
            flaw = found;
        }
    }

    Optional<WrittenStrategy> flawed() {
        return Optional.ofNullable(flaw).map(WrittenStrategy.Flawed::new);
    }

    /** Names the code from the next token on. */
    Refusal notUnderstood() {
        if (isAtEnd()) {
            return notJudged(Message.of("code.unfinished"));
        }
        String rest = code.substring(tokens.get(at).start()).replace("`", "").replaceAll("\\s+", " ");
        return notJudged(Message.of("code.notUnderstood", Text.clip(Text.printable(rest), LONGEST_QUOTE)));
    }

    static Refusal notJudged(Message reason) {
        return new Refusal("notJudged", reason);
    }
}
