package tidemark.host.classroom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tidemark.Given;

class ClassroomTest extends InAClass {
    @Test
    void teacherSeesACountAndThenTheTallyButNoNameLineOrError() throws IOException {
        List<Client> students =
                Stream.of("Ada", "Bob", "Cyd", "Dee").map(this::student).toList();
        teacher.after("lesson 1", "");
        assertSays(students.get(0).screen.stdout(), "10:11:12.000", "Does anything fire?");
        students.get(0).send("yes", "no");
        students.get(1).send("yes");
        assertSays(students.get(2).send("gibberish", "会"), "costs no try", "Got it");
        assertSays(teacher.type("class"), "3 of 4 answered");
        assertSays(
                teacher.type(""),
                "3 of 4 answered, 1 of them right",
                "yes 2",
                "Commonest mistake (2)",
                "highest event time itself");
        assertFalse((teacher.stdout() + teacher.stderr()).matches("(?s).*(Ada|Bob|Cyd|gibberish).*")
                || teacher.console().hasRefused());
        assertSays(students.get(0).screen.stdout(), "Right: no.");
        assertSays(students.get(1).screen.stdout(), "Not quite");
        assertEquals(
                List.of("Ada,no,true", "Bob,yes,false", "Cyd,会,false"),
                exported().stream()
                        .skip(1)
                        .map(row -> row.replaceFirst("(.*?),.*?,(.*?,.*?),.*", "$1,$2"))
                        .toList());
    }

    @Test
    void nothingThatAStudentIsSentTellsTheAnswerEarly() {
        Client right = student("Ada");
        Client wrong = student("Bob");
        String key = phone("code", code, "name", "Cyd").replaceFirst(".*(key-\\w+).*", "$1");
        teacher.after("a,10:00:01", "ask watermark a,10:00:19");
        assertEquals(right.send("10:00:09").replace(":09", ":19"), wrong.send("10:00:19"));
        assertEquals(1, wrong.screen.stdout().split("10:00:09", -1).length - 1, "only among the choices");
        String state = phone("key", key, "serial", "1", "answer", "10:00:19.000");
        assertFalse(state.replaceAll("\"form\":.*?]],", "").contains("10:00:09"), "only among the choices: " + state);
        assertFalse(state.contains("right") || state.contains("Ada"), state);
    }

    @Test
    void noLineOfAStudentsChangesTheRunUntilEventsAreOnAndThenOnlyAnEvent() {
        Client ada = student("Ada");
        Client stranger = new Client(false);
        String[] lines = {
            "a,1000",
            "set window 1s",
            "reset",
            "end",
            "watermark 5",
            "wait 1s",
            "key,time,partition",
            "load article",
            "next",
            "class off",
            "quit",
            "why"
        };
        ada.send(lines);
        assertSays(ada.screen.stderr() + stranger.send(lines), "class events on", "Join it first");
        assertEquals(Given.live().run().settings(), teacher.run().settings());
        assertEquals(0, teacher.run().size());
        teacher.after("class events on");
        stranger.send(lines);
        ada.send(lines);
        assertEquals(1, teacher.run().size());
        assertSays(new Client(true).send("b,2000", "reset"), "Join it first");
        assertEquals(1, teacher.run().size());
        assertFalse(teacher.console().hasQuit() || teacher.console().hasRefused());
    }

    @Test
    void nameIsItsStudentsAloneWhoComesBackWithAKey() {
        Client ada = student("Ada Lovelace");
        String again = ada.screen.stdout().replaceFirst("(?s).*(join \\d+ key-\\w+).*", "$1");
        teacher.host().onDisconnect(ada.source);
        for (String name : List.of(
                "Ada Lovelace",
                "ada  LOVELACE",
                "Ａda Love\u200blace",
                "Ada\u3164 Lovelace\ufe0f",
                "Ada Love\u034flace",
                "(console)")) {
            assertSays(new Client(true).send("join " + code + " " + name), "taken");
            assertSays(phone("code", code, "name", name), "taken");
        }
        Client back = new Client(true);
        assertSays(back.send(again, "join " + code + " Bob"), "Welcome, Ada Lovelace", "joined already");
        teacher.after("class remove ada lovelace");
        assertSays(back.screen.stderr(), "removed you");
        assertSays(back.send("yes"), "removed you");
        student("Ada Lovelace");
    }

    @Test
    void namesStayText() throws IOException {
        assertSays(new Client(true).send("join " + code + " \u001b[2J"), "ordinary characters");
        teacher.after("ask fires a,1000");
        student("=HYPERLINK(\"x\")").send("no");
        assertTrue(exported().get(1).startsWith("\"'=HYPERLINK"));
    }

    @Test
    void wrongCodesAndFloodsAreLimited() {
        var guesser = new Client(false);
        guesser.send(Collections.nCopies(5, "join 000000 Eve").toArray(String[]::new));
        assertSays(guesser.send("join " + code + " Eve"), "Too many wrong codes");
        IntStream.range(0, 90).forEach(attempt -> phone("code", "000000", "name", "Eve"));
        assertSays(phone("code", code.substring(0, 3) + " " + code.substring(3), "name", "Fay"), "key-");
        assertSays(
                new Client(false).send("join " + code.substring(0, 3) + " " + code.substring(3) + " Gus"),
                "Welcome, Gus");
        IntStream.range(0, 210).forEach(attempt -> phone("code", "000000", "name", "Eve"));
        assertSays(phone("code", code, "name", "Eve"), "try again in ten minutes");
        assertSays(phone("code", code + "-", "name", "Eve"), "try again in ten minutes");
        assertSays(phone("code", board().link().split("#")[1], "name", "Hal"), "key-");
        teacher.pass(600_000);
        assertSays(phone("code", code, "name", "Eve"), "key-");

        teacher.after("ask fires a,1000");
        String replies = student("Ada").send(Collections.nCopies(10_000, "yes").toArray(String[]::new));
        assertTrue(replies.lines().count() < 40 && replies.contains("Too many lines"), replies);
    }

    @Test
    void answerFromAPhoneThatMissedAQuestionIsNotTakenForTheNext() {
        String key = phone("code", code, "name", "Ada").replaceFirst(".*(key-\\w+).*", "$1");
        teacher.after("ask fires a,1000", "", "ask fires a,90000");
        assertSays(phone("key", key, "serial", "1", "answer", "no"), "too late", "\"given\":\"\"");
    }

    @Test
    void changeToTheRunPutsTheQuestionAfreshAndAChangeOfLanguageDoesNot() {
        Client ada = student("Ada");
        teacher.after("lesson 1", "");
        ada.send("no");
        assertSays(teacher.type("lang zh", "lang en", "class"), "1 of 1 answered");
        teacher.after("set maxOutOfOrderness 0");
        assertSays(teacher.type("class"), "0 of 1 answered");
        assertSays(ada.screen.stdout(), "Please answer again", "maxOutOfOrderness 0s");
    }

    @Test
    void answersOutlastAnUndoAndAQuestionInBetween() {
        Client ada = student("Ada");
        teacher.after("lesson 1", "");
        ada.send("no");
        teacher.after("x,1538359883000").after("undo").after("ask earliest");
        assertSays(teacher.type(""), "0 of 1 answered", "Does anything fire?");
        assertSays(teacher.type(""), "1 of 1 answered, 1 of them right");
    }

    @Test
    void answersToAQuestionWithoutItsInputAreMarkedWhenThatComes() throws IOException {
        Client ada = student("Ada");
        teacher.after("a,10:00:01", "ask watermark");
        ada.send("watermark 10:00:09");
        assertSays(teacher.type("a,10:00:19"), "1 of them right");
        assertSays(exported().get(1), "watermark 10:00:09,true");
    }

    @Test
    void afterTheClassAStudentStillReachesNothing() {
        Client ada = student("Ada");
        teacher.after("practice seed 1", "class off");
        int steps = teacher.run().size();
        assertSays(ada.send("a,1000", "reset"), "No class is open");
        assertEquals(steps, teacher.run().size());
    }
}
