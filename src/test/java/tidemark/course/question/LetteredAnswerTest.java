package tidemark.course.question;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static tidemark.Given.assertSays;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tidemark.Given;

class LetteredAnswerTest {
    private static final LetteredAnswer CHOICES = new LetteredAnswer(
            List.of("`e.time`", "`e.time * 1000`", "b, a", "`ts`", "`TS`", "none", "none"),
            List.of("`e.time`", "`e.time * 1000`", "两者，都是", "`ts`", "`TS`", "没有", "都不"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            -   | A,B,C;A, B;A、B;E, A;A，B;a, b, c;A) B);A.B;A, and B;A, or C;A, B because both hold;A) e.time, B) e.time * 1000
            -   | none;Ts;time;a,1000
            B   | B;(b);B, because a window is open;B, a window is open;B. A window is open;B) its words;B, not A;B，因为A不对;B, e.g. in seconds
            B   | e.time * 1000;`e.time * 1000`;e.time*1000;B) `e.time * 1000`
            A   | e.time;`e.time`.
            C   | b, a;C) b, a;两者，都是。
            E   | TS
            G   | 都不
            """)
    void oneLetterOrTheWordsOfOneChoiceAreAnAnswer(String letter, String spellings) {
        for (String text : spellings.split(";")) {
            String read = CHOICES.read(text)
                    .map(guess -> "" + (char) ('A' + guess.value()))
                    .orElse("-");
            assertEquals(letter, read, text);
        }
    }

    @Test
    void wordsOfAChoiceAnswerAtThePromptUnlessTheyAreACommandOrAnEvent() {
        for (String text : List.of("event.time * 1000", "`event.time * 1000`")) {
            assertSays(Given.live().after("lesson 19").type(text), "Right: C)");
        }
        assertSays(Given.live().after("lesson 19", "", "", "", "").type("withIdleness"), "Right: A)");
        Given console = Given.live().after("ask choice: Which? || why || *a,1000 || neither");
        assertSays(console.type("A,B,C"), "no answer to this question");
        assertSays(console.type("why"), "Nothing has been typed yet");
        console.type("a,1000");
        assertEquals(1, console.run().size());
        assertSays(console.type("ask choice: Which? || why || *a,1000", "answer a,1000"), "Right: B)");
    }
}
