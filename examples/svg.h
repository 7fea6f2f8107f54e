/* Just enough SVG for the examples. Coordinates are pixels, with y down; colours are CSS colours. */
#ifndef XF_EXAMPLES_SVG_H
#define XF_EXAMPLES_SVG_H

#include <stdio.h>
#include <xform/types.h>

/* Starts a white picture. Returns null, having said why, if the file cannot be made. */
static inline FILE *svg_open(const char *path, float width, float height) {
    FILE *svg = fopen(path, "w");
    if (!svg) {
        perror(path);
        return nullptr;
    }
    fprintf(svg, "<svg xmlns='http://www.w3.org/2000/svg' width='%g' height='%g' viewBox='0 0 %g %g'", width, height,
            width, height);
    fputs(" font-family='sans-serif' font-size='14'>\n<rect width='100%' height='100%' fill='white'/>\n", svg);
    return svg;
}

/* Finishes the picture. Returns false, having said why, if any of it could not be written. */
static inline bool svg_close(FILE *svg, const char *path) {
    fputs("</svg>\n", svg);
    const bool complete = !ferror(svg);
    if (fclose(svg) == 0 && complete) return true;
    perror(path);
    return false;
}

static inline void svg_line(FILE *svg, xf_vec2 from, xf_vec2 to, const char *colour) {
    fprintf(svg, "<path d='M%.2f %.2fL%.2f %.2f' stroke='%s'/>\n", from.x, from.y, to.x, to.y, colour);
}

static inline void svg_circle(FILE *svg, xf_vec2 centre, float radius, const char *fill, const char *outline) {
    fprintf(svg, "<circle cx='%.2f' cy='%.2f' r='%.2f' fill='%s' stroke='%s'/>\n", centre.x, centre.y, radius, fill,
            outline);
}

static inline void svg_polygon(FILE *svg, const xf_vec2 *corners, size_t count, const char *fill, const char *outline) {
    fputs("<polygon points='", svg);
    for (size_t i = 0; i < count; i++) fprintf(svg, "%s%.2f,%.2f", i ? " " : "", corners[i].x, corners[i].y);
    fprintf(svg, "' fill='%s' stroke='%s'/>\n", fill, outline);
}

/* start is the left end of the baseline. text is markup, so it must not hold a bare < or &. */
static inline void svg_text(FILE *svg, xf_vec2 start, const char *text, const char *colour) {
    fprintf(svg, "<text x='%.2f' y='%.2f' fill='%s'>%s</text>\n", start.x, start.y, colour, text);
}

#endif
