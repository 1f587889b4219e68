use kverdict::FilterOptions;

use crate::args::{Format, Objects};
use crate::files::Files;
use crate::output::{Exit, Failure, plain};

const EXAMPLES: &str = "\
Example:
  kverdict filter snapshot.json -l 'tier in (web,api)' --field-selector spec.clusterIP!=None

It exits 2 for an invalid selector or unreadable input, and otherwise 0, whether or not anything matches.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    objects: Objects,

    /// A label selector
    #[arg(short = 'l', long, value_name = "SELECTOR", allow_hyphen_values = true)]
    selector: Option<String>,

    /// A field selector
    #[arg(long, value_name = "SELECTOR", allow_hyphen_values = true)]
    field_selector: Option<String>,

    /// The form of the result
    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    output: Format,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let mut options = FilterOptions::default();
    (options.namespace, options.selector, options.field_selector) =
        (args.objects.namespace, args.selector, args.field_selector);
    let report = kverdict::filter(&Files::read(&args.objects.files)?.input(), &options)?;
    args.output.show(&report, &report.errors, |out| {
        // Each line is a target, as `check --target` takes it.
        report.matches.iter().try_for_each(|object| match &object.namespace {
            Some(namespace) => writeln!(out, "{}", plain(&format!("{namespace}/{object}"))),
            None => writeln!(out, "{}", plain(&object.to_string())),
        })
    })?;
    Ok(Exit::Success.unless_unreadable(&report.errors))
}
