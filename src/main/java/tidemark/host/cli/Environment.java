package tidemark.host.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongSupplier;
import tidemark.text.Language;

/** What the machine and the shell say: language, terminal, colour, clock and where state is kept. */
final class Environment {
    private Environment() {}

    /** Needed before the arguments are parsed, because their help and errors are in it. */
    static Language language(String[] arguments) {
        String locale = Locale.getDefault().getLanguage();
        // Java ignores a locale that is not installed, but its owner still reads that language.
        for (String name : List.of("LANG", "LC_MESSAGES", "LC_ALL")) {
            locale = variable(name).orElse(locale);
        }
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i].equals("--lang") && i + 1 < arguments.length) {
                locale = arguments[i + 1];
            } else if (arguments[i].startsWith("--lang=")) {
                locale = arguments[i].substring("--lang=".length());
            }
        }
        return locale.toLowerCase(Locale.ROOT).startsWith("zh") ? Language.ZH : Language.EN;
    }

    /** Whether both input and output are a terminal. Java 22 to 24 have a console even when they are not. */
    @SuppressWarnings("SystemConsoleNull")
    static boolean hasTerminal() {
        java.io.Console console = System.console();
        try {
            return console != null
                    && (Runtime.version().feature() < 22
                            || (Boolean) java.io.Console.class
                                    .getMethod("isTerminal")
                                    .invoke(console));
        } catch (ReflectiveOperationException unknown) {
            return false;
        }
    }

    /** The terminal's, or UTF-8 where there is none. One that says ASCII, as under the C locale, all but always shows UTF-8. */
    static Charset charset() {
        Charset own = hasTerminal() ? requireNonNull(System.console()).charset() : UTF_8;
        return own.equals(StandardCharsets.US_ASCII) ? UTF_8 : own;
    }

    static boolean wantsColour() {
        return variable("NO_COLOR").isEmpty() && !variable("TERM").orElse("").equals("dumb");
    }

    /** The time of day, which here never runs backward even if the system's is set back. */
    static LongSupplier realClock() {
        long start = System.currentTimeMillis();
        long startNanos = System.nanoTime();
        return () -> start + (System.nanoTime() - startNanos) / 1_000_000;
    }

    static Path stateFolder() {
        Path home = Path.of(variable("HOME").orElse(System.getProperty("user.home")));
        return variable("XDG_STATE_HOME")
                .map(Path::of)
                .filter(Path::isAbsolute)
                .orElse(home.resolve(".local/state"))
                .resolve("tidemark");
    }

    private static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
    }
}
