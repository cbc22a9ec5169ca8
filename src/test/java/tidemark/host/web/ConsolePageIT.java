package tidemark.host.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tidemark.Given.assertSays;
import static tidemark.Given.given;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import tidemark.jar.Jar;

/** The page that {@code export course} writes, opened from the disk in Chromium. */
class ConsolePageIT {
    private static final String HOSTILE = "<img src=x onerror=document.title='run'></script>";
    private static final String PROMPT_IS_IN_SIGHT = """
            const fits = (box) => box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
            const shown = [...document.querySelectorAll("#console > *, #console button, header button")].filter((each) => each.checkVisibility());
            return innerHeight === arguments[0] && shown.every((each) => fits(each.getBoundingClientRect()))
                && byId("log").clientHeight > 90 && byId("prompt").clientWidth > 200;
            """;

    private static Browser browser;
    private static String page;
    private static String blank;

    @BeforeAll
    static void export(@TempDir Path folder) throws IOException {
        Path own = Files.writeString(folder.resolve("own.txt"), "# " + HOSTILE + "\nsay " + HOSTILE + "\na,1000\n");
        given("export course " + folder + " all " + own);
        page = folder.resolve("index.html").toUri().toString();
        blank = Files.writeString(folder.resolve("blank.html"), "<p>").toUri().toString();
        browser = new Browser();
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    @BeforeEach
    void startAfresh() {
        browser.resize(1280, 720);
        browser.driver.get(blank);
        script("localStorage.clear(); sessionStorage.clear()");
        open("");
    }

    @AfterEach
    void nothingWentWrong() {
        assertEquals(List.of(), browser.errors());
        assertEquals("Tidemark", browser.driver.getTitle());
    }

    private static Object script(String text, Object... arguments) {
        return browser.driver.executeScript(text, arguments);
    }

    private static void awaitRest() {
        Jar.until(() -> (Boolean) script("return Boolean(view) && waiting.length === 0 && !settling"));
    }

    private static void open(String fragment) {
        browser.driver.get(page + fragment);
        Jar.until(() -> (Boolean) script("return Boolean(latest) && !location.hash.includes('run=')"));
        Jar.until(() ->
                !fragment.contains("lesson=") || !browser.text("#lesson h2").isEmpty());
        awaitRest();
    }

    private static void type(String... lines) {
        for (String line : lines) {
            browser.find("#prompt").clear();
            browser.find("#prompt").sendKeys(line, Keys.ENTER);
            awaitRest();
        }
    }

    private static void tap(String selector) {
        browser.find(selector).click();
        awaitRest();
    }

    private static void choose(String choice) {
        browser.driver
                .findElement(By.xpath("//section[@id='lesson']//button[.='" + choice + "']"))
                .click();
        awaitRest();
    }

    private static String log() {
        return browser.text("[role=log]");
    }

    @Test
    void opensOnTheFirstEventAndThePictureFollowsTheButtonsAndTheSliders() {
        assertSays(browser.text("#course"), "What makes a window fire", HOSTILE);
        new Actions(browser.driver).sendKeys(Keys.ENTER).perform();
        awaitRest();
        for (int taps = 0; taps < 4; taps++) {
            tap("#later");
        }
        assertSays(log(), "0001,1538359894000", "FIRE");
        assertSays(browser.text("#why"), "Step 5");
        browser.find("#maxOutOfOrderness").sendKeys(Keys.END);
        browser.await("#totals", "0 windows fired");
        tap("#undo");
        browser.driver.navigate().refresh();
        awaitRest();
        assertSays(browser.text("#totals"), "4 events");
        assertEquals(
                List.of(),
                script(
                        "return performance.getEntriesByType('resource').map(each => each.name).filter(name => !name.startsWith('blob:'))"));
    }

    @Test
    void promptHasHistoryAndCompletion() {
        type("a,1000");
        browser.find("#prompt").sendKeys("set maxo");
        browser.await("#suggestions", "maxOutOfOrderness");
        browser.find("#prompt").sendKeys(Keys.TAB);
        Jar.until(() -> browser.find("#prompt").getDomProperty("value").endsWith(" "));
        browser.find("#prompt").sendKeys("2s", Keys.ENTER);
        browser.await("#settings", "maxOutOfOrderness 2s");
        browser.find("#prompt").sendKeys(Keys.UP, Keys.UP);
        assertEquals("a,1000", browser.find("#prompt").getDomProperty("value"));
    }

    @Test
    void lessonIsTakenByTappingWithADetourAndADoubleTapSkipsNothing() {
        browser.resize(390, 844);
        tap("#lessons a");
        new Actions(browser.driver).doubleClick(browser.find("#page-next")).perform();
        awaitRest();
        assertSays(browser.text("#lesson h2"), "2/6");
        tap("#later");
        tap("#page-back");
        choose("no");
        assertSays(browser.text("#lesson.right"), "Right: no.");
        choose("10:11:32.000");
        assertSays(browser.text("#lesson.wrong"), "Not quite");
        tap("#page-next");
        choose("yes");
        assertSays(log(), "Score: 2 of 4.");
        assertEquals(0L, script("return byId('scroll').scrollTop"));
        tap("#page-next");
        assertSays(browser.text("#lesson h2"), "An event that comes out of order");
        assertTrue(browser.driver.getCurrentUrl().endsWith("#lesson=2"));
        browser.driver.navigate().back();
        browser.await("#lessons", "done, 2 of 4");
    }

    @Test
    void reloadBackButtonAndASecondTabLoseNothingAndScoreNothingTwice() {
        open("#lesson=1");
        type("", "lang zh");
        String first = browser.driver.getWindowHandle();
        browser.driver.switchTo().newWindow(WindowType.TAB);
        open("");
        type("yes");
        browser.driver.close();
        browser.driver.switchTo().window(first);
        type("no", "b,10:11:25");
        browser.find("#prompt").sendKeys("half a li");
        String before = log();
        browser.driver.navigate().refresh();
        awaitRest();
        browser.driver.get(blank);
        browser.driver.navigate().back();
        awaitRest();
        assertEquals(before.substring(before.indexOf("tidemark>")), log());
        assertEquals("half a li", browser.find("#prompt").getDomProperty("value"));
        assertSays(browser.text("#rows") + browser.text("header"), "10:11:25", "课程");
        type("back", "10:11:22", "10:11:33", "yes");
        assertSays(log(), "得分：3/4");
    }

    @Test
    void roundKeepsTheLastQuestionAtHandAndItsVerdictOverAReload() {
        type("practice firing seed 5");
        String rows = browser.text("#rows");
        tap("#lesson button");
        tap("#lesson summary");
        assertSays(browser.text("#lesson details"), rows);
        String verdict = browser.text("#lesson .answer");
        browser.driver.navigate().refresh();
        browser.await("#lesson .answer", verdict);
    }

    @Test
    void linkCarriesARunAsTextAndUndoTakesItBack() {
        type("set window 5s", HOSTILE + ",1000");
        tap("#share");
        Jar.until(() -> browser.find("#link").isDisplayed());
        String link = browser.find("#link").getDomProperty("value");
        type("reset", "mine,2000");
        open(link.substring(page.length()));
        assertSays(browser.text("#settings") + browser.text("#why"), "tumbling 5s", "<img src=x");
        type("undo");
        assertSays(browser.text("#why"), "mine");
        open("#run=" + URLEncoder.encode("a,1000\n".repeat(3_000), UTF_8));
        assertSays(log(), "a link holds at most");
        open("#lesson=own.txt");
        assertSays(browser.text("#lesson"), HOSTILE);
    }

    @Test
    void longWorkLeavesThePageFreeAndCanBeStopped() {
        type("mine,1000");
        script("type('set window sliding 1h 1s\\ngenerate 19000 keys 1')");
        Jar.until(() -> browser.find("#stop").isDisplayed());
        tap("#stop");
        type("table");
        assertSays(log(), "Stopped.");
        assertSays(browser.text("#totals") + browser.text("#settings"), "of 1 event", "tumbling 3s");
    }

    @Test
    void runThatIsTooSlowToOpenAgainCanBeLeft() {
        type("set window sliding 1h 1s", "a,1000");
        script("latest.state.run += 'a,1000\\n'.repeat(19000)");
        browser.driver.navigate().refresh();
        Jar.until(() -> browser.find("#stop").isDisplayed());
        tap("#stop");
        assertSays(log(), "too slow for a browser");
        browser.driver.navigate().refresh();
        awaitRest();
        assertSays(browser.text("#course"), "What makes a window fire");
    }

    @Test
    void browserGivesTheLanguageAndTheZone() {
        browser.driver.executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", "Asia/Shanghai"));
        String agent = (String) script("return navigator.userAgent");
        browser.driver.executeCdpCommand(
                "Emulation.setUserAgentOverride", Map.of("userAgent", agent, "acceptLanguage", "fr,zh-CN,en"));
        try {
            startAfresh();
            tap("#send");
            assertSays(log() + browser.text("#lessons-button"), "Asia/Shanghai", "10:11:22.000", "课程");
        } finally {
            browser.driver.executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", ""));
            browser.driver.executeCdpCommand(
                    "Emulation.setUserAgentOverride", Map.of("userAgent", agent, "acceptLanguage", "en"));
        }
    }

    /** The low ones are what a keyboard leaves. */
    @Test
    void promptAndItsAnswerAreInSight() {
        type("lang zh", "lesson 19", "", "why");
        for (int[] size : new int[][] {{390, 844}, {390, 450}, {844, 390}, {844, 170}, {360, 640}, {1024, 768}}) {
            browser.resize(size[0], size[1]);
            Jar.until(() -> script(PROMPT_IS_IN_SIGHT, size[1]).equals(true));
        }
    }

    @Test
    void lessonPrintsAsAWorksheetWithoutItsAnswers() {
        open("#lesson=7");
        Jar.until(() ->
                !browser.driver.findElements(By.cssSelector("#worksheet h1")).isEmpty());
        browser.driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
        try {
            String paper = browser.text("body");
            assertSays(paper, "Three fates for late data", "Name:", "What becomes of it?", "Takeaway:");
            assertFalse(paper.contains("Answer:") || paper.contains("tidemark>"), paper);
            assertTrue(browser.find("#worksheet > svg").isDisplayed());
        } finally {
            browser.driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
        }
    }
}
