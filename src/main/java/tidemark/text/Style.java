package tidemark.text;

/** Colour only ever repeats what the words say. */
public enum Style {
    PLAIN(""),
    DIM("2"),
    BOLD("1"),
    GOOD("1;32"),
    WARN("33"),
    BAD("1;31"),
    CODE("36");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    String paint(String text) {
        return this == PLAIN ? text : "\u001b[" + code + "m" + text + "\u001b[0m";
    }
}
