import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { Disclosure } from '@/components/ui/disclosure';
import { Section } from '@/components/ui/page';
import type { Topic } from './topics';

export function TopicSection({ topic }: { topic: Topic }): ReactNode {
  return (
    <Section id={topic.id} title={topic.title}>
      {topic.questions.map(({ question, answer, link }, index) => (
        <Disclosure key={question} summary={question} open={index === 0}>
          <p className="text-muted">{answer}</p>
          {link && (
            <LinkButton href={link.href} variant="secondary" size="sm" className="self-start">
              {link.label}
            </LinkButton>
          )}
        </Disclosure>
      ))}
    </Section>
  );
}
