package tidemark.course.question;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tidemark.text.Language;
import tidemark.text.Messages;
import tidemark.text.Spaces;

/** One of a question's lettered choices, named by its letter or in its own words. */
record LetteredAnswer(List<String> english, List<String> chinese) {
    private static final Pattern LETTER = Pattern.compile(
            "(?is)(?:答案?[:是]?|选|answer:?)?\\s*\\(?([a-h])(?:[.)。]?|([.):、].+|,\\s*\\D.*|\\s+(?:because|因为).*))");

    private static final String BETWEEN = "(?:[\\s,;、.。:/&+()和与及或者还是]|(?i:and|or|also|maybe)\\b)";

    /** In "B, a window is open" and "B. A window is open" the second letter is a word. */
    private static final Pattern NEXT_LETTER = Pattern.compile(BETWEEN
            + "+(?:[B-H](?![\\w'])|[Aa-h]\\s*(?:$|[;、/)。和与及或因]|,(?!\\d)|\\.(?!\\w)|\\s(?i:and|or|because)\\b))");

    /** As in "A) its words, B) its words". */
    private static final Pattern NEXT_CHOICE = Pattern.compile("(?:[,;、/和或]|\\band|\\bor)\\s*\\(?[A-H]\\)");

    static LetteredAnswer to(Ask ask) {
        return new LetteredAnswer(ask.choices(new Messages(Language.EN)), ask.choices(new Messages(Language.ZH)));
    }

    /** "B" or "(b)", and nothing more. A choice's words may also be an event or a command. */
    static Optional<Guess> letterAlone(String typed) {
        Matcher letter = LETTER.matcher(Spaces.strip(Spaces.plain(typed)));
        return letter.matches() && letter.group(2) == null ? Optional.of(guessOf(letter)) : Optional.empty();
    }

    /** The words come before a letter with a remark, since the choice {@code e.time} is not E. */
    Optional<Guess> read(String typed) {
        return letterAlone(typed).or(() -> inWords(typed)).or(() -> letterWithRemark(typed));
    }

    /** In "a,1000" and "a silent partition" the letter is no answer, and in "A, B" it is not the only one. */
    private Optional<Guess> letterWithRemark(String typed) {
        Matcher letter = LETTER.matcher(Spaces.strip(Spaces.plain(typed)));
        if (!letter.matches()) {
            return Optional.empty();
        }
        Guess guess = guessOf(letter);
        String remark = letter.group(2);
        boolean isOwnWords = choicesLike(remark.substring(1), String::equals).contains(guess);
        boolean namesAnother = NEXT_LETTER.matcher(remark).lookingAt()
                || NEXT_CHOICE.matcher(remark).find();
        return isOwnWords || !namesAnother ? Optional.of(guess) : Optional.empty();
    }

    /** Capitals count only where they tell two choices apart. */
    private Optional<Guess> inWords(String typed) {
        List<Guess> exact = choicesLike(typed, String::equals);
        List<Guess> meant = exact.isEmpty() ? choicesLike(typed, String::equalsIgnoreCase) : exact;
        return meant.size() == 1 ? Optional.of(meant.get(0)) : Optional.empty();
    }

    private List<Guess> choicesLike(String typed, BiPredicate<String, String> isAlike) {
        String words = bare(typed);
        return IntStream.range(0, words.isEmpty() ? 0 : english.size())
                .filter(at -> isAlike.test(words, bare(english.get(at))) || isAlike.test(words, bare(chinese.get(at))))
                .mapToObj(Guess::of)
                .toList();
    }

    private static String bare(String words) {
        return Spaces.plain(words).replaceAll("[‘’]", "'").replaceAll("[`\\s]|[.。]$", "");
    }

    private static Guess guessOf(Matcher letter) {
        return Guess.of(Character.toUpperCase(letter.group(1).charAt(0)) - 'A');
    }
}
