package tidemark.host.homework;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.charset.Charset;
import java.util.Locale;
import java.util.regex.Pattern;
import tidemark.text.Refusal;
import tidemark.text.Spaces;

/** The text of a returned file, or what else the file is. Its first bytes say more than its name, which anyone can change. */
final class SheetFile {
    private static final int MOST_CHARACTERS = 1 << 20;

    private static final Pattern PDF = Pattern.compile("%PDF-");
    private static final Pattern PICTURE = Pattern.compile(
            "(?s)\\xff\\xd8\\xff|\\x89PNG|GIF8|RIFF....WEBP|....ftyp(hei|mif|avif)|II\\*\\x00|MM\\x00\\*|BM....\\x00");
    private static final Pattern ARCHIVE = Pattern.compile("Rar!|7z\\xbc\\xaf|\\x1f\\x8b");
    private static final Pattern RICH_TEXT = Pattern.compile("\\{\\\\rtf");
    private static final Pattern ZIP = Pattern.compile("PK\\x03\\x04");

    /** Of Word before 2007, of WPS, and of any Office file that has a password. */
    private static final Pattern OLD_OFFICE = Pattern.compile("\\xd0\\xcf\\x11\\xe0");

    private SheetFile() {}

    static String text(Returns.File file, Charset encoding) {
        String ending = file.name().toLowerCase(Locale.ROOT).replaceFirst("(?s).*\\.", ".");
        refusePictureOrArchive(file);
        if (isWord(file) || startsWith(OLD_OFFICE, file)) {
            refuseOtherDocument(ending);
            checkSize(file, Returns.MOST_BYTES);
            return WordDocument.text(file.bytes());
        }
        if (startsWith(RICH_TEXT, file)) {
            throw new Refusal("sheetDocument", ".rtf");
        }
        String text = new String(file.bytes(), encoding);
        if (Spaces.isGarbled(text)) {
            refuseOtherDocument(ending);
            throw ending.equals(".docx") ? new Refusal("docx") : new Refusal("sheetEncoding");
        }
        checkSize(file, MOST_CHARACTERS);
        return text;
    }

    private static void refusePictureOrArchive(Returns.File file) {
        if (startsWith(PDF, file)) {
            throw new Refusal("sheetPdf");
        }
        if (startsWith(PICTURE, file)) {
            throw new Refusal("sheetPicture");
        }
        if (startsWith(ARCHIVE, file)) {
            throw new Refusal("sheetArchive");
        }
    }

    /** Documents and spreadsheets start alike, so only the name tells them apart. */
    private static void refuseOtherDocument(String ending) {
        if (ending.matches("\\.(doc|wps|odt|pages)")) {
            throw new Refusal("sheetDocument", ending);
        }
        if (ending.matches("\\.(xlsx?|et|ods|numbers)")) {
            throw new Refusal("sheetSpreadsheet", ending);
        }
    }

    private static void checkSize(Returns.File file, int most) {
        if (file.bytes().length > most) {
            throw new Refusal("sheetSize");
        }
    }

    /** Unlike text, it reads the same under every {@code --encoding}. */
    static boolean isWord(Returns.File file) {
        return startsWith(ZIP, file);
    }

    private static boolean startsWith(Pattern signature, Returns.File file) {
        return signature
                .matcher(new String(file.bytes(), 0, Math.min(16, file.bytes().length), ISO_8859_1))
                .lookingAt();
    }
}
