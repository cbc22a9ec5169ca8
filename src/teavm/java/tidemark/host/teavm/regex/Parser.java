package tidemark.host.teavm.regex;

import static tidemark.host.teavm.regex.LetterReader.DIGITS;
import static tidemark.host.teavm.regex.Node.ANY_NUMBER;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Reads a pattern. Of the flags it knows {@code i}, {@code m} and {@code s}. */
final class Parser {
    private static final Map<String, Predicate<Search>> PLACES = Map.of(
            "\\A", search -> search.at == search.from,
            "\\z", search -> search.at == search.to,
            "\\Z", Places::isLastLineEnd,
            "\\b", Places::isWordEdge,
            "\\B", search -> !Places.isWordEdge(search));

    private final Cursor cursor;
    private final Map<String, Integer> groupsByName = new HashMap<>();

    /** The slot of each group's start. Group 0 is the whole. */
    private final List<Integer> groupSlots = new ArrayList<>();

    private int slots;
    private String flags = "";

    private Parser(String pattern) {
        cursor = new Cursor(pattern);
    }

    record Parsed(Search.Step first, int slots, List<Integer> groupSlots, Map<String, Integer> groupsByName) {}

    static Parsed parse(String pattern) {
        var parser = new Parser(pattern);
        Node whole = parser.capturing();
        if (parser.cursor.sees(")")) {
            throw parser.cursor.mistake("Unmatched closing ')'");
        }
        Search.Step first = whole.before(search -> search.mustReachEnd && search.at < search.to ? null : Search.DONE);
        return new Parsed(first, parser.slots, parser.groupSlots, parser.groupsByName);
    }

    private Node capturing() {
        int slot = newSlots(2);
        groupSlots.add(slot);
        return alternatives().captured(slot, newSlots(1));
    }

    private int newSlots(int count) {
        slots += count;
        return slots - count;
    }

    private Node alternatives() {
        var parts = new ArrayList<Node>();
        while (cursor.peek() != Cursor.END && !cursor.seesOneOf("|)")) {
            parts.add(quantified(atom()));
        }
        return cursor.takes("|") ? Node.sequence(parts).or(alternatives()) : Node.sequence(parts);
    }

    private Node quantified(Node atom) {
        if (!cursor.seesOneOf("?*+{")) {
            return atom;
        }
        return switch (cursor.next()) {
            case '?' -> repeated(atom, 0, 1);
            case '*' -> repeated(atom, 0, ANY_NUMBER);
            case '+' -> repeated(atom, 1, ANY_NUMBER);
            default -> counted(atom);
        };
    }

    private Node counted(Node atom) {
        String least = cursor.run(DIGITS, 9);
        if (least.isEmpty()) {
            cursor.next();
            throw cursor.mistake("Illegal repetition");
        }
        String written = cursor.takes(",") ? cursor.run(DIGITS, 9) : least;
        cursor.expect('}', "Unclosed counted closure");
        int most = written.isEmpty() ? ANY_NUMBER : Integer.parseInt(written);
        if (most < Integer.parseInt(least)) {
            throw cursor.mistake("Illegal repetition range");
        }
        return repeated(atom, Integer.parseInt(least), most);
    }

    private Node repeated(Node atom, int least, int most) {
        if (cursor.takes("+")) {
            return atom.atomic().repeated(least, most, false, newSlots(2)).atomic();
        }
        return atom.repeated(least, most, cursor.takes("?"), newSlots(2));
    }

    private Node atom() {
        if (cursor.seesOneOf("?*+")) {
            throw cursor.mistake("Dangling meta character '" + (char) cursor.next() + "'");
        }
        if (cursor.takes("(")) {
            return group();
        }
        if (cursor.takes(".")) {
            return Node.oneOf(flags.contains("s") ? letter -> true : letter -> !Letters.isLineBreak(letter));
        }
        if (cursor.takes("^")) {
            return Node.where(flags.contains("m") ? Places::isLineStart : search -> search.at == search.from);
        }
        if (cursor.takes("$")) {
            return Node.where(flags.contains("m") ? Places::isLineEnd : Places::isLastLineEnd);
        }
        if (cursor.sees("{")) {
            return Node.EMPTY;
        }
        return cursor.sees("\\") ? escape() : letter();
    }

    private Node letter() {
        return Node.oneOf(new LetterReader(cursor, flags.contains("i")).read(false));
    }

    private Node escape() {
        for (Map.Entry<String, Predicate<Search>> place : PLACES.entrySet()) {
            if (cursor.takes(place.getKey())) {
                return Node.where(place.getValue());
            }
        }
        if (cursor.takes("\\R")) {
            return new Parser("\\r\\n|\\v").alternatives();
        }
        if (cursor.takes("\\k<")) {
            return again(groupsByName.getOrDefault(groupName(), ANY_NUMBER));
        }
        for (int group = 1; group <= 9; group++) {
            if (cursor.takes("\\" + group)) {
                return again(group);
            }
        }
        return letter();
    }

    private Node again(int group) {
        if (group >= groupSlots.size()) {
            throw cursor.unsupported();
        }
        return Node.again(groupSlots.get(group), flags.contains("i"));
    }

    /** After its opening bracket. Flags that stand alone hold to the end of the group that they are in. */
    private Node group() {
        String outer = flags;
        Node group;
        if (!cursor.takes("?")) {
            group = capturing();
        } else if (cursor.seesOneOf("=!<>")) {
            group = markedGroup();
        } else {
            readFlags();
            if (cursor.takes(")")) {
                return Node.EMPTY;
            }
            cursor.expect(':', "Unknown inline modifier");
            group = alternatives();
        }
        cursor.expect(')', "Unclosed group");
        flags = outer;
        return group;
    }

    private Node markedGroup() {
        if (cursor.takes(">")) {
            return alternatives().atomic();
        }
        boolean isBehind = cursor.takes("<");
        if (cursor.seesOneOf("=!")) {
            boolean isWanted = cursor.next() == '=';
            return isBehind
                    ? alternatives().behind(isWanted, newSlots(1))
                    : alternatives().ahead(isWanted);
        }
        String name = groupName();
        if (groupsByName.put(name, groupSlots.size()) != null) {
            throw cursor.mistake("Named capturing group <" + name + "> is already defined");
        }
        return capturing();
    }

    private String groupName() {
        if (!cursor.seesOneOf(LetterReader.NAME) || cursor.seesOneOf(DIGITS)) {
            cursor.next();
            throw cursor.mistake("capturing group name does not start with a Latin letter");
        }
        String name = cursor.run(LetterReader.NAME, ANY_NUMBER);
        cursor.expect('>', "named capturing group is missing trailing '>'");
        return name;
    }

    private void readFlags() {
        flags += cursor.run("ims", ANY_NUMBER);
        String off = cursor.takes("-") ? cursor.run("ims", ANY_NUMBER) : "";
        for (int at = 0; at < off.length(); at++) {
            flags = flags.replace(off.substring(at, at + 1), "");
        }
        if (cursor.seesOneOf("cduUx")) {
            cursor.next();
            throw cursor.unsupported();
        }
    }
}
