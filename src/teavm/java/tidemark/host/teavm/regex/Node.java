package tidemark.host.teavm.regex;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import tidemark.host.teavm.regex.Search.Step;

/**
 * A part of a pattern.
 *
 * @param longest the most characters that it can match, which is how far a look behind has to go
 * @param link gives its first step, from the step that is to follow it
 */
record Node(int longest, UnaryOperator<Step> link) {
    static final int ANY_NUMBER = Integer.MAX_VALUE;
    static final Node EMPTY = new Node(0, next -> next);

    Step before(Step next) {
        return link.apply(next);
    }

    static Node oneOf(IntPredicate letters) {
        return new Node(1, next -> search -> search.passes(letters) ? next : null);
    }

    static Node where(Predicate<Search> holds) {
        return new Node(0, next -> search -> holds.test(search) ? next : null);
    }

    static Node sequence(List<Node> parts) {
        return new Node(capped(parts.stream().mapToLong(Node::longest).sum()), next -> {
            Step first = next;
            for (int at = parts.size() - 1; at >= 0; at--) {
                first = parts.get(at).before(first);
            }
            return first;
        });
    }

    Node or(Node other) {
        return new Node(Math.max(longest, other.longest), next -> {
            Step first = before(next);
            Step second = other.before(next);
            return search -> search.either(first, second);
        });
    }

    /** Its start and end go to {@code slot} and the one after it. Until it has ended, its start waits in {@code scratch}. */
    Node captured(int slot, int scratch) {
        return new Node(longest, next -> {
            Step first = before(search -> {
                search.note(slot, search.slots[scratch]);
                search.note(slot + 1, search.at);
                return next;
            });
            return search -> {
                search.note(scratch, search.at);
                return first;
            };
        });
    }

    /** It counts its rounds in {@code scratch}, and keeps the start of the last one in the slot after that. */
    Node repeated(int least, int most, boolean isLazy, int scratch) {
        return new Node(capped((long) longest * most), next -> {
            Step[] body = new Step[1];
            Step round = search -> {
                search.note(scratch, search.slots[scratch] + 1);
                search.note(scratch + 1, search.at);
                return body[0];
            };
            Step choose = search -> {
                int rounds = search.slots[scratch];
                if (rounds < least || rounds == most) {
                    return rounds < least ? round : next;
                }
                return isLazy ? search.either(next, round) : search.either(round, next);
            };
            // A round that matched nothing is the last, or there would be no end of them.
            body[0] = before(search -> search.at == search.slots[scratch + 1] ? next : choose);
            return search -> {
                search.note(scratch, 0);
                return choose;
            };
        });
    }

    /** Once it has matched, it gives nothing back. */
    Node atomic() {
        Step alone = before(Search.DONE);
        return new Node(longest, next -> search -> search.follows(alone, search.at) ? next : null);
    }

    Node ahead(boolean isWanted) {
        Step alone = before(Search.DONE);
        return where(search -> {
            int here = search.at;
            boolean isThere = search.follows(alone, here);
            search.at = here;
            return isThere == isWanted;
        });
    }

    Node behind(boolean isWanted, int scratch) {
        Step alone = before(search -> search.at == search.slots[scratch] ? Search.DONE : null);
        return where(search -> {
            int here = search.at;
            search.slots[scratch] = here;
            boolean isThere = false;
            for (int start = here; !isThere && start >= Math.max(search.from, here - longest); start--) {
                isThere = search.follows(alone, start);
            }
            search.at = here;
            return isThere == isWanted;
        });
    }

    /** What a group has matched, once more. */
    static Node again(int slot, boolean ignoresCase) {
        return new Node(ANY_NUMBER, next -> search -> {
            if (search.slots[slot] < 0) {
                return null;
            }
            boolean isSame = search.text
                    .subSequence(search.slots[slot], search.slots[slot + 1])
                    .toString()
                    .codePoints()
                    .allMatch(letter -> search.passes(Letters.between(letter, letter, ignoresCase)));
            return isSame ? next : null;
        });
    }

    private static int capped(long length) {
        return (int) Math.min(ANY_NUMBER, length);
    }
}
