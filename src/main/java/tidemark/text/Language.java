package tidemark.text;

/** The languages of the message bundles. */
public enum Language {
    EN,
    ZH
}
