package tidemark.host.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static tidemark.Given.assertSays;

import com.google.javascript.jscomp.CommandLineRunner;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import tidemark.host.page.Html;
import tidemark.jar.Jar;
import tidemark.jar.Java;

class PageIT {
    private static final String HOSTILE = "<img src=x onerror=document.title='run'></script>";
    private static Browser browser;

    @TempDir
    Path folder;

    @BeforeAll
    static void openBrowser() {
        browser = new Browser();
    }

    @AfterAll
    static void closeBrowser() {
        browser.close();
    }

    @AfterEach
    void pageHadNoErrorsAndFitsTheScreen() {
        assertEquals(
                true,
                browser.driver.executeScript(
                        "const it = document.documentElement; return it.scrollWidth <= 1280 && it.scrollHeight <= 720"));
        browser.driver.get("about:blank");
        assertEquals(List.of(), browser.errors());
    }

    private Jar open(String... options) throws IOException {
        Jar console = Jar.start(
                folder,
                Stream.concat(Stream.of("--port", "0", "--web", "0"), Stream.of(options))
                        .toArray(String[]::new));
        browser.driver.get("http://127.0.0.1:" + console.portAfter("web page on ") + "/");
        return console;
    }

    @Test
    void pageFollowsTheSocketASetAndAnUndo() throws Exception {
        try (Jar console = open();
                Socket socket = console.connect()) {
            browser.await("#empty", "0001,1538359882000");
            socket.getOutputStream().write("0001,1538359882000\n0001,1538359894000\n".getBytes(UTF_8));
            browser.await("#rows", "FIRE 0001 [10:11:21, 10:11:24)");
            browser.await("#readout", "10:11:24.000");
            assertSays(browser.text("#totals"), "1 window fired");
            console.type("set maxOutOfOrderness 20s");
            browser.await("#watermark", "10:11:14.000");
            console.type("undo");
            browser.await("#settings", "maxOutOfOrderness 10s");
            socket.getOutputStream().write((HOSTILE + ",1538359895000\n").getBytes(UTF_8));
            browser.await("#why", HOSTILE);
            assertEquals(0L, browser.driver.executeScript("return document.querySelectorAll('img').length"));
        }
    }

    @Test
    void draggingASliderIsAWhatIfThatLeavesTheConsoleAlone() throws Exception {
        try (Jar console = open()) {
            console.type("load article");
            browser.await("#totals", "0 of 10 events lost");
            var slider = browser.find("#maxOutOfOrderness");
            new Actions(browser.driver)
                    .clickAndHold(slider)
                    .moveByOffset(-slider.getSize().getWidth() / 2, 0)
                    .release()
                    .perform();
            browser.await("#totals", "1 of 10 events lost");
            assertSays(browser.text("#picture svg"), "DROPPED");
            console.type("late");
            console.awaitOutput("No event was too late");
            browser.find("#restore").click();
            browser.await("#totals", "0 of 10 events lost");
        }
    }

    @Test
    void keyboardScrubsAndChoosesAndALongRunShowsARange() throws Exception {
        try (Jar console = open("--show", "none")) {
            console.type("load article\ngenerate 99990");
            browser.awaitStep(100_000);
            assertEquals(
                    18L,
                    browser.driver.executeScript("return document.querySelectorAll('#picture [data-step]').length"));
            new Actions(browser.driver)
                    .sendKeys(Keys.HOME, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT)
                    .perform();
            browser.await("#why", "Step 5:");
            assertFalse(browser.find("#picture [data-step='6']").isDisplayed());
            browser.driver.executeScript("arguments[0].focus()", browser.find("#picture [role][data-window='0']"));
            new Actions(browser.driver).sendKeys(Keys.ENTER).perform();
            browser.await("#why", "Step 5: 0001 [10:11:21, 10:11:24) fires");
            browser.find("#picture [data-step='2'] path").click();
            browser.await("#why", "Step 2:");
            browser.find("#play").click();
            browser.await("#rows", "10:11:36");
        }
    }

    @Test
    void pageShowsALessonAndFindsAConsoleThatWasStartedAgain() throws Exception {
        int port;
        try (Jar console = open("--lang", "zh")) {
            port = console.portAfter("web page on ");
            console.type("lesson 1\nnext");
            browser.await("#lesson .question", "会有窗口触发吗");
        }
        browser.await("#offline", "正在重连");
        try (Jar again = Jar.start(folder, "--port", "0", "--web", "" + port)) {
            again.type("back-again,1000");
            browser.await("#rows", "back-again");
            assertEquals("", browser.text("#offline"));
        }
    }

    @Test
    void lossesOfALongRunAreAButtonAwayAndTheControlsStayPutOnAPhone() throws Exception {
        try (Jar console = open("--show", "none")) {
            browser.resize(390, 844);
            console.type("generate 100000 keys 50 every 50ms disorder 8s stragglers 5");
            browser.awaitStep(100_000);
            Object place = browser.find("#forward").getRect();
            for (int loss = 5; loss > 0; loss--) {
                browser.find("#previous-loss").click();
                browser.await("#totals span", ": " + loss + " of ");
                browser.await("#why", "was dropped");
            }
            assertFalse(browser.find("#previous-loss").isEnabled());
            browser.find("#step").sendKeys(Keys.chord(Keys.CONTROL, "a"), "4321", Keys.ENTER);
            browser.awaitStep(4_321);
            assertEquals(place, browser.find("#forward").getRect());
            assertEquals(List.of(), browser.layoutFaults());
        } finally {
            browser.resize(1280, 720);
        }
    }

    @Test
    void pageNeverContradictsItself() throws Exception {
        try (Jar console = open()) {
            console.type("a`b`c,1000\na,20000");
            browser.awaitStep(2);
            browser.find("#picture [data-step='1'] path").click();
            browser.await("#why", "Step 1: a`b`c at");
            assertSays(browser.text("#why"), "in a result at step 2");
            browser.find("#maxOutOfOrderness").sendKeys(Keys.END);
            browser.await("#totals", "0 windows fired");
            console.type("lesson 7\nnext\nnext\nnext");
            browser.await("#lesson", "Answer: dropped");
            assertSays(browser.text("#totals"), "1 of 3 events lost");
            console.type("set maxOutOfOrderness 1m");
            browser.await("#totals", "0 of 3 events lost");
            assertFalse(browser.text("#lesson").contains("dropped"));
        }
        browser.await("#offline", "gone");
        browser.find("#picture [data-step='2'] path").click();
        browser.await("#why", "cannot be explained now");
    }

    @Test
    void eightTabsAllFollow() throws Exception {
        String first = browser.driver.getWindowHandle();
        try (Jar console = open()) {
            String address = browser.driver.getCurrentUrl();
            for (int tab = 1; tab < 8; tab++) {
                browser.driver.switchTo().newWindow(WindowType.TAB).get(address);
            }
            console.type("eighth,1000");
            for (String tab : browser.driver.getWindowHandles()) {
                browser.driver.switchTo().window(tab);
                browser.await("#rows", "eighth");
                if (!tab.equals(first)) {
                    browser.driver.close();
                }
            }
        } finally {
            browser.driver.switchTo().window(first);
        }
    }

    @Test
    void exportsOpenFromDiskWithKeysAsText() throws Exception {
        Jar.run(
                folder,
                "replay",
                "article",
                "--then",
                "generate 20",
                "--then",
                HOSTILE + ",+1s",
                "--then",
                "export html run.html",
                "--then",
                "export svg run.svg");
        browser.driver.get(folder.resolve("run.svg").toUri().toString());
        assertSays(browser.text("svg"), "<img src=x", "maxOutOfOrderness 10s");
        browser.driver.get(folder.resolve("run.html").toUri().toString());
        browser.await("#why", HOSTILE);
        new Actions(browser.driver).sendKeys(Keys.HOME, Keys.RIGHT).perform();
        browser.await("#why", "Step 1: 0001 at 10:11:22.000");
        assertEquals("Tidemark", browser.driver.getTitle());
        assertEquals(0L, browser.driver.executeScript("return performance.getEntriesByType('resource').length"));
    }

    @ParameterizedTest
    @CsvSource({"390, 844", "844, 390"})
    void handoutOnAPhoneHasALossAndWhatIsLeftOutInSight(int width, int height) throws Exception {
        Jar.run(folder, "replay", "article", "--then", "generate 1500 stragglers 1%", "--then", "export html run.html");
        browser.resize(width, height);
        try {
            browser.driver.get(folder.resolve("run.html").toUri().toString());
            browser.find("#previous-loss").click();
            browser.await("#why h2", "dropped");
            assertEquals(List.of(true, true), browser.driver.executeScript("""
                            return ["#why h2", "#notice"].map((name) => document.querySelector(name)).map((each) => {
                              const box = each.getBoundingClientRect();
                              return [box.top + 2, box.bottom - 2].every((y) => each.contains(document.elementFromPoint(box.left + 9, y)));
                            });
                            """));
        } finally {
            browser.resize(1280, 720);
        }
    }

    @Test
    void serverAnswersOnlyReadsForItsOwnHost() throws Exception {
        try (Jar console = Jar.start(folder, "--port", "0", "--web", "0")) {
            int port = console.portAfter("web page on ");
            assertStatus(200, port, "GET /", "localhost:1");
            assertStatus(403, port, "GET /", "rebound.example");
            assertStatus(403, port, "GET /view", "127.0.0.1.example");
            assertStatus(405, port, "POST /view", "localhost");
            assertStatus(404, port, "GET /../pom.xml", "localhost");
            assertStatus(400, port, "GET /view?window=0", "localhost");
            assertStatus(400, port, "GET /why?step=1", "localhost");
            assertStatus(400, port, "GET /view?step=%zz", "localhost");
        }
    }

    private static void assertStatus(int status, int port, String request, String host) throws IOException {
        try (var socket = new Socket("127.0.0.1", port)) {
            socket.getOutputStream().write((request + " HTTP/1.1\r\nHost: " + host + "\r\n\r\n").getBytes(UTF_8));
            String head = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .collect(Collectors.joining("\n"));
            assertSays(head, "HTTP/1.1 " + status, "content-security-policy: default-src 'none'");
        }
    }

    static List<Html> pages() {
        return List.of(Html.ofRun(), Html.ofStudent(), Html.ofConsole());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void scriptPassesTheLinter(Html page) throws Exception {
        Path linter = Path.of(CommandLineRunner.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path script = Files.writeString(folder.resolve("all.js"), page.script());
        Jar lint = new Jar(
                        folder,
                        Java.command(
                                "-jar",
                                linter.toString(),
                                "--checks_only",
                                "--warning_level=VERBOSE",
                                "--jscomp_off=checkTypes",
                                "--js",
                                script.toString()))
                .finish();
        assertEquals(List.of("", 0), List.of(lint.stderr(), lint.exitCode()));
    }
}
