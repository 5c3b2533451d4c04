// Appended to a report by page_test.cpp. Replaces the page with what the browser made of it.
addEventListener("load", () => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const width = (element) => element.getBoundingClientRect().width;

    // Pixels are numbered by their colour's first appearance, so the hash does not depend on the palette.
    const imageHash = (image) => {
        const canvas = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
        const context = canvas.getContext("2d");
        context.drawImage(image, 0, 0);
        const numbers = new Map();
        let hash = 0;
        for (const pixel of new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer)) {
            if (!numbers.has(pixel)) numbers.set(pixel, numbers.size);
            hash = (hash * 31 + numbers.get(pixel)) % 1000003;
        }
        return `${canvas.width}x${canvas.height}:${hash}`;
    };
    const shares = (bars) => bars.map((bar) => Math.round((100 * width(bar)) / width(bar.parentNode)));
    const board = document.querySelector("svg:has(.stone)");
    const mark = board.querySelector(".mark");

    const facts = {
        injected: all("#injected").length,
        named: all(".verdicts a").filter((link) => link.textContent.startsWith('<i id="injected">')).length,
        broken_links: all("a").filter((link) => !document.getElementById(link.hash.slice(1))).length,
        fetched: performance.getEntriesByType("resource").length,
        overflows: document.documentElement.scrollWidth > innerWidth,
        images: all("img").map(imageHash),
        stones: [".black", ".white"].map((colour) => board.querySelectorAll(colour).length),
        marked: board.querySelector(`.stone[cx="${mark.cx.baseVal.value}"][cy="${mark.cy.baseVal.value}"]`).classList[0],
        differing: all(".wrong .mark").length,
        tree_nodes: all(".diagram text").map((node) => node.textContent),
        marked_nodes: all(".diagram .marked").map((node) => node.classList[1]),
        spilling_labels: all(".diagram g").filter((node) => width(node.lastChild) > width(node.firstChild)).length,
        culprit: document.querySelector(".culprit td:nth-child(2)").textContent,
        verdict_bars: shares(all(".bar.scaled")),
        worst_bars: shares([...document.querySelector(".bench").querySelectorAll(".bar")]),
        growth_points: all(".series").map((series) => series.querySelectorAll("circle").length),
    };
    document.documentElement.textContent = Object.entries(facts).map(([name, value]) => `${name}=${value};`).join("\n");
});
