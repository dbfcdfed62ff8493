<?php
/**
 * Plugin Name: Four Strength
 * Description: Thinking games for children. Add one with [four-strength], [kick-shot], [match-battle] or [battle-tans], or a diagram with [four-strength-board].
 * Version: 0.0.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace FourStrength;

defined('ABSPATH') || exit;

const TAGS = ['four-strength', 'kick-shot', 'match-battle', 'battle-tans', 'four-strength-board'];
// A name, and perhaps a value: in straight quotes, in a word processor's, or in none. What is unreadable is all name.
const OPTION = <<<'REGEX'
    /(?| ([\w-]+) \s*=\s* (?| "(.*?)" | '(.*?)' | [“”„‘’«](.*?)[“”‘’»″] | ([^\s"'“”„‘’«]\S*) )
         (?= \s | $ )
       | (\S+) )/xsu
    REGEX;
// Words, numbers and colours. No `url()`, and no `;` to begin another declaration.
const CSS_VALUE = '/^([\w #.,%-]+|(rgba?|hsla?|oklch)\([\w .,%\/-]+\))$/i';

/** The options by name. A bare word is a switch that is on. */
function read_options(string $typed): array
{
    preg_match_all(OPTION, html_entity_decode($typed, ENT_QUOTES | ENT_HTML5, 'UTF-8'), $found, PREG_SET_ORDER);
    $options = [];
    foreach ($found as $option) {
        $options[strtolower($option[1])] = decode($option[2] ?? '');
    }
    return $options;
}

/** A shortcode cannot hold `"` or `]`, so they come as `%22` and `%5D`. */
function decode(string $value): string
{
    return wp_check_invalid_utf8(rawurldecode($value)) === '' ? $value : rawurldecode($value);
}

/** Brackets too, because a theme may look for shortcodes in this output. */
function attribute(string $name, string $value): string
{
    return sprintf(' %s="%s"', $name, esc_attr(strtr($value, ['&' => '&amp;', '[' => '&#x5B;', ']' => '&#x5D;'])));
}

function enqueue(string $file): void
{
    wp_enqueue_script("four-strength/$file", plugins_url($file, __FILE__), [], filemtime(__DIR__ . "/$file"), true);
}

function enqueue_scripts(string $tag, string $lang, array $languages): void
{
    $base = fn ($name) => strtolower(preg_split('/[-_]/', trim($name))[0]);
    foreach ($languages as $language) {
        if ($base($language) === $base($lang)) {
            enqueue("locales/$tag.$language.js");
        }
    }
    enqueue("$tag.js");
}

/** Only someone who can put it right sees this. */
function notice(string $tag, array $left_out): string
{
    if (!$left_out || !current_user_can('edit_post', get_the_ID())) {
        return '';
    }
    $text = "The $tag shortcode could not use: " . implode(', ', $left_out) . '. Check the spelling. Inside a value, '
        . 'write %22 for a quotation mark, and %5B and %5D for square brackets. Pupils do not see this note.';
    return '<p lang="en" dir="ltr">' . esc_html($text) . '</p>';
}

function render(string $tag, string $typed): string
{
    // The build lists each element's attributes, so `onclick` and the like never reach the page.
    $known = wp_json_file_decode(__DIR__ . '/elements.json', ['associative' => true]);
    $options = read_options($typed);
    [$attributes, $style, $left_out] = ['', '', []];
    foreach ($options as $name => $value) {
        if (in_array($name, $known['attributes'][$tag], true)) {
            $attributes .= attribute($name, $value);
        } elseif (in_array($name, $known['variables'], true) && preg_match(CSS_VALUE, $value)) {
            $style .= "--$name:$value;";
        } else {
            $left_out[] = $name;
        }
    }
    $attributes .= $style ? attribute('style', $style) : '';
    enqueue_scripts($tag, $options['lang'] ?? get_bloginfo('language'), $known['languages']);
    return '<div class="wp-four-strength">' . notice($tag, $left_out) . "<$tag$attributes></$tag></div>";
}

foreach (TAGS as $four_strength_tag) {
    add_shortcode($four_strength_tag, '__return_empty_string');
}

// This hook has the text as it was typed. WordPress's own reading of it loses values with curly quotes or a `<`.
add_filter(
    'pre_do_shortcode_tag',
    fn ($output, $tag, $parsed, $match) => $output === false && in_array($tag, TAGS) ? render($tag, $match[3]) : $output,
    10,
    4
);
